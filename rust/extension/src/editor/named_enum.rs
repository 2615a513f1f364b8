//! Enums that GDScript knows by name, such as `BattleBot.Difficulty`.

/// Declares an enum of a class: its constants, and a type for properties and arguments.
///
/// The type holds any number, as Godot's own enums do, so that a wrong one can be refused with a
/// message. Call its `register` once the class is registered. A property needs a getter that
/// returns the type: Godot takes the enum from there, and gdext's own getter gives an `i64`.
macro_rules! named_enum {
    (
        $(#[doc = $type_doc:tt])*
        pub struct $number:ident is $class:ident.$name:ident {
            $($(#[doc = $doc:tt])* $constant:ident = $value:expr,)*
        }
    ) => {
        $(#[doc = $type_doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $number(pub i64);

        impl $class {
            $($(#[doc = $doc])* pub const $constant: i64 = $value as i64;)*
        }

        // gdext would register these outside the enum, so they are compiled out. It still takes
        // their help.
        #[godot_api(secondary)]
        impl $class {
            $($(#[doc = $doc])* #[constant] #[cfg(false)] const $constant: i64 = 0;)*
        }

        impl $number {
            const CONSTANTS: &[(&str, i64)] = &[$((stringify!($constant), $class::$constant)),*];

            pub fn register() {
                use godot::register::private::constant::*;
                let constant = |&(name, value)| IntegerConstant::new(name, value);
                let kind = ConstantKind::Enum {
                    name: stringify!($name).into(),
                    enumerators: Self::CONSTANTS.iter().map(constant).collect(),
                };
                ExportConstant::new($class::class_id(), kind).register();
            }
        }

        impl GodotConvert for $number {
            type Via = i64;

            fn godot_shape() -> godot::meta::shape::GodotShape {
                let label = |&(name, value)| godot::meta::shape::EnumeratorShape {
                    name: GString::from(name).capitalize().to_string().into(),
                    value: Some(value),
                };
                godot::meta::shape::GodotShape::Enum {
                    variant_type: VariantType::INT,
                    enumerators: Self::CONSTANTS.iter().map(label).collect(),
                    godot_name: Some(format!("{}.{}", $class::class_id(), stringify!($name)).into()),
                    is_bitfield: false,
                }
            }
        }

        impl ToGodot for $number {
            type Pass = godot::meta::conv::ByValue;

            fn to_godot(&self) -> i64 {
                self.0
            }
        }

        impl FromGodot for $number {
            fn try_from_godot(number: i64) -> Result<Self, ConvertError> {
                Ok(Self(number))
            }
        }

        impl godot::register::property::SimpleVar for $number {}
        impl Export for $number {}
    };
}
pub(crate) use named_enum;
