//! Declares a part once, and derives its class, its inspector and its JSON from that.

use godot::obj::{Bounds, NewGd, bounds};
use godot::prelude::*;
use serde_json::Value;

use super::copy::Copier;
use super::export::{Exported, Exporter};
use super::import::Importer;
use super::kind::Kinds;

pub trait Part:
    NewGd + Inherits<Resource> + Bounds<Declarer = bounds::DeclUser, Memory = bounds::MemRefCounted>
{
    /// The list of a set that holds such parts, if one does.
    const LIST: Option<&str>;
    const KINDS: Kinds;

    fn id(&self) -> String;
    fn export(&self, exporter: &mut Exporter) -> Exported<Value>;
    fn import(&mut self, source: &Value, importer: &mut Importer);
    /// `copy` stays unbound while its parts are copied, since they may lead back to it.
    fn fill(copy: &mut Gd<Self>, original: &Self, copier: &mut Copier);
    /// Notes the part in whose array it was put.
    fn set_holder(&self, holder: InstanceId);
}

/// The key of a property in JSON. Every resource has a `get_name` already.
pub fn key(property: &str) -> &str {
    property.trim_start_matches("display_")
}

/// Each field is `name: Type = Field`, where the [`Field`](super::field::Field) gives its default,
/// its editor and its JSON. `named` adds an id, a name, a description and an icon.
macro_rules! part {
    (
        $(#[doc = $doc:tt])* named $class:ident $(in $list:literal)? { $($fields:tt)* }
        $(kinds $rules:ident { $($kinds:tt)* })?
    ) => {
        part! {
            $(#[doc = $doc])*
            class $class $(in $list)? {
                /// What scripts, saves and messages call it: 1 to 64 characters, and its own.
                #[var(set)]
                id: StringName = Id,
                /// The name to show.
                display_name: GString = Text::Line,
                #[export_group(name = "Tooltip and icon")]
                /// What a tooltip says about it.
                description: GString = Text::Lines,
                /// The path or the UID of its picture.
                icon: GString = Text::Picture,
                #[export_group(name = "")]
                $($fields)*
            }
            $(kinds $rules { $($kinds)* })?
            api {
                /// Sets [member id].
                #[func]
                fn set_id(&mut self, id: StringName) {
                    let old = std::mem::replace(&mut self.id, id.clone());
                    self.relabel(&old, &id);
                }

                $(
                    /// Why a match would refuse it, with the place; empty if it is sound.
                    #[func(gd_self)]
                    fn get_problem(this: Gd<Self>) -> GString {
                        super::export::problem(&this, $list)
                    }
                )?
            }
        }
    };
    (
        $(#[doc = $doc:tt])* class $class:ident $(in $list:literal)? {
            $(
                $(#[export_group(name = $group:tt)])?
                $(#[doc = $about:tt])*
                $(#[var($set:ident)])?
                $field:ident: $type:ty = $form:expr,
            )*
        }
        $(kinds $rules:ident {
            $($(#[doc = $does:tt])* $kind:ident { $($number:ident: $range:expr),* })*
        })?
        $(api { $($api:tt)* })?
    ) => {
        $(#[doc = $doc])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct $class {
            $(
                /// Choose it first, since it decides which other properties there are.
                $(#[doc = ""] $(#[doc = $does])*)*
                #[export]
                #[var(set)]
                kind: StringName,
            )?
            $(
                $(#[doc = $about])*
                $(#[export_group(name = $group)])?
                #[export]
                $(#[var($set)])?
                #[init(val = Field::<$type>::initial(&$form))]
                pub(super) $field: $type,
            )*
            holder: std::sync::atomic::AtomicI64,
            base: Base<Resource>,
        }

        #[godot_api]
        impl $class {
            $(
                /// Sets [member kind]. Numbers that were left alone take its defaults.
                #[func]
                fn set_kind(&mut self, kind: StringName) {
                    const _: &[beast_rules::powers::Kind] = $rules::KINDS;
                    let old = std::mem::replace(&mut self.kind, kind.clone());
                    self.carry_numbers_over(&old.to_string());
                    if !Self::FIELDS.contains(&"id") {
                        self.relabel(&old, &kind);
                    }
                    self.base_mut().notify_property_list_changed();
                }
            )?
            $($($api)*)?
        }

        #[allow(dead_code)]
        impl $class {
            const FIELDS: &[&str] = &[$(stringify!($field)),*];

            fn kind_name(&self) -> String {
                let kinds: &[&StringName] = &[$({ let _ = $rules::KINDS; &self.kind })?];
                kinds.iter().map(ToString::to_string).collect()
            }

            fn carry_numbers_over(&mut self, from: &str) {
                let to = self.kind_name();
                $(if let Some(number) = Field::<$type>::number(&$form, &mut self.$field) {
                    Self::KINDS.carry_over(stringify!($field), number, from, &to);
                })*
            }

            /// The inspector shows a resource by its name, which is kept if someone chose it.
            fn relabel(&mut self, old: &StringName, new: &StringName) {
                let label = self.base().get_name();
                if label.is_empty() || label == GString::from(old) {
                    self.base_mut().set_name(&GString::from(new));
                }
            }
        }

        const _: () = <$class as Part>::KINDS.check($class::FIELDS);

        #[godot_api]
        impl IResource for $class {
            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                let holder = self.holder.load(std::sync::atomic::Ordering::Relaxed);
                let holder = InstanceId::try_from_i64(holder);
                let hint = match property.property_name.to_string().as_str() {
                    $(stringify!($field) => Field::<$type>::hint(&$form, holder),)*
                    _ => None,
                };
                super::field::present(property, hint, &Self::KINDS, &self.kind_name());
            }

            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                let holder = self.base().instance_id();
                match property.to_string().as_str() {
                    $(stringify!($field) => $form.accept(&mut self.$field, &value, holder),)*
                    _ => false,
                }
            }
        }

        impl Part for $class {
            const LIST: Option<&str> = [$(Some($list),)? None][0];
            #[allow(clippy::needless_update)]
            const KINDS: super::kind::Kinds = super::kind::Kinds {
                $(
                    rules: $rules::KINDS,
                    declared: &[$((stringify!($kind), &[$((stringify!($number), $range)),*])),*],
                )?
                ..super::kind::Kinds::NONE
            };

            fn id(&self) -> String {
                [$(Field::<$type>::id(&$form, &self.$field)),*].into_iter().flatten().collect()
            }

            fn export(
                &self,
                exporter: &mut super::export::Exporter,
            ) -> super::export::Exported<serde_json::Value> {
                let (mut fields, kind) = (serde_json::Map::new(), self.kind_name());
                $(if Self::KINDS.has(&kind, stringify!($field)) {
                    let key = super::part::key(stringify!($field));
                    fields.extend($form.export(&self.$field, exporter)?.map(|it| (key.into(), it)));
                })*
                if !kind.is_empty() {
                    fields.insert("kind".into(), kind.into());
                }
                Ok(fields.into())
            }

            fn import(
                &mut self,
                source: &serde_json::Value,
                importer: &mut super::import::Importer,
            ) {
                $(
                    let _ = $rules::KINDS;
                    self.set_kind(source["kind"].as_str().unwrap_or_default().into());
                )?
                $(if let Some(value) = source.get(super::part::key(stringify!($field))) {
                    self.$field = $form.import(value, importer);
                })*
                if let Some(id) = source["id"].as_str() {
                    self.relabel(&StringName::default(), &id.into());
                }
            }

            fn fill(copy: &mut Gd<Self>, original: &Self, copier: &mut super::copy::Copier) {
                let holder = copy.instance_id();
                $(
                    let _ = $rules::KINDS;
                    copy.bind_mut().kind = original.kind.clone();
                )?
                $(
                    let value = $form.copy(&original.$field, copier, holder);
                    copy.bind_mut().$field = value;
                )*
            }

            fn set_holder(&self, holder: InstanceId) {
                self.holder.store(holder.to_i64(), std::sync::atomic::Ordering::Relaxed);
            }
        }
    };
}
