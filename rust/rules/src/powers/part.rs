//! Macros that declare data once, and derive from that how it is read, linked and packed.

/// One kind of part, for tools that mirror the kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// What `"kind"` holds.
    pub name: &'static str,
    /// The fields that it adds to those of its family.
    pub fields: &'static [&'static str],
}

/// A struct whose fields are all optional in JSON, but for a flattened `kind`.
macro_rules! record {
    ($(#[$meta:meta])* $name:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty,)*
    } $(+ $kind:ty)?) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
        $(#[$meta])*
        pub struct $name {
            $($(#[$doc])* #[serde(default)] pub $field: $type,)*
            $(
                /// Its kind, with the fields of that kind.
                #[serde(flatten)]
                pub kind: $kind,
            )?
        }

        impl $crate::powers::field::Field for $name {
            fn link(&mut self, ids: &$crate::powers::field::Ids) -> $crate::powers::flaw::Checked {
                $(self.$field.link(ids).map_err(|flaw| flaw.within(stringify!($field)))?;)*
                $(<$kind>::link(&mut self.kind, ids)?;)?
                Ok(())
            }
        }
    };
}

/// A family of parts, each `{"kind": name, ...fields}` in JSON.
macro_rules! kinds {
    ($(#[$meta:meta])* $name:ident {
        $($(#[$about:meta])* $variant:ident = $text:literal {
            $($(#[$doc:meta])* $field:ident: $type:ty,)*
        })*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
        #[serde(tag = "kind", deny_unknown_fields)]
        pub enum $name {
            $($(#[$about])* #[serde(rename = $text)] $variant {
                $($(#[$doc])* #[serde(default)] $field: $type,)*
            },)*
        }

        impl $name {
            /// Every kind, with its fields.
            pub const KINDS: &[$crate::powers::Kind] = &[$($crate::powers::Kind {
                name: $text,
                fields: &[$(stringify!($field)),*],
            }),*];

            /// What `"kind"` holds.
            pub const fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $text,)*
                }
            }
        }

        impl $crate::powers::field::Field for $name {
            fn link(&mut self, ids: &$crate::powers::field::Ids) -> $crate::powers::flaw::Checked {
                match self {
                    $(Self::$variant { $($field),* } => {
                        $($field.link(ids).map_err(|flaw| flaw.within(stringify!($field)))?;)*
                    })*
                }
                Ok(())
            }
        }
    };
}

/// [`kinds!`] whose fields take a byte each, so that an action can carry one.
macro_rules! packed_kinds {
    ($(#[$meta:meta])* $name:ident {
        $($(#[$about:meta])* $variant:ident = $text:literal {
            $($(#[$doc:meta])* $field:ident: $type:ty,)*
        })*
    }) => {
        kinds! {
            $(#[$meta])* $name {
                $($(#[$about])* $variant = $text { $($(#[$doc])* $field: $type,)* })*
            }
        }

        impl $name {
            pub(super) fn pack(&self) -> Vec<u8> {
                match self {
                    $(Self::$variant { $($field),* } => vec![$($field.pack()),*],)*
                }
            }

            pub(super) fn unpack(name: &str, bytes: &[u8]) -> Option<Self> {
                let mut bytes = bytes.iter();
                match name {
                    $($text => Some(Self::$variant {
                        $($field: Packed::unpack(*bytes.next()?)?,)*
                    }),)*
                    _ => None,
                }
            }
        }
    };
}

/// A choice among words, of which the first is the default.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            /// Every choice, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl $crate::powers::field::Field for $name {}

        impl $crate::powers::field::Packed for $name {
            fn pack(&self) -> u8 {
                *self as u8
            }

            fn unpack(byte: u8) -> Option<Self> {
                Self::ALL.get(usize::from(byte)).copied()
            }
        }
    };
}
