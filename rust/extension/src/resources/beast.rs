use beast_rules::{Bounded, Health, Member, Speed};
use godot::prelude::*;

/// One beast of a roster, with the health that it has between battles.
///
/// Put up to three into [member BattleSeat.roster]. The manager never changes them: the outcome of
/// an encounter holds new ones.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct BattleBeast {
    /// The kind of beast, such as `&"condor"`, which gives it its ability.
    #[export]
    species: StringName,
    /// Which of its looks to show. The manager only carries it, in saves too.
    #[export(range = (0.0, 9.0, or_greater))]
    skin: i32,
    /// Its health when full.
    #[export(range = (Health::MIN.into(), Health::MAX.into()))]
    #[init(val = beast_rules::Rules::STANDARD.health.get().into())]
    max_health: i64,
    /// The health that it starts with, or [constant FULL]. At 0 it has fallen, and cannot fight.
    #[export(range = (-1.0, Health::MAX.into()))]
    #[init(val = Self::FULL)]
    health: i64,
    /// The faster it is, the likelier it is to flee and the harder to flee from.
    #[export(range = (Speed::MIN.into(), Speed::MAX.into()))]
    #[init(val = Member::USUAL_SPEED.get().into())]
    speed: i64,
}

#[godot_api]
impl BattleBeast {
    /// The [member health] that stands for [member max_health], whatever that is.
    #[constant]
    const FULL: i64 = -1;
}

impl BattleBeast {
    pub fn from_member(member: &Member) -> Gd<Self> {
        Gd::from_object(Self {
            species: (&member.species).into(),
            skin: member.skin,
            max_health: member.max_health.get().into(),
            health: member.health.get().into(),
            speed: member.speed.get().into(),
        })
    }

    /// This beast for the rules, or what is wrong with it.
    pub fn read(&self) -> Result<Member, String> {
        if self.species.is_empty() {
            return Err("it has no species".into());
        }
        let health = match self.health {
            Self::FULL => self.max_health,
            health => health,
        };
        let member = || {
            Ok::<_, beast_rules::Refusal>(Member {
                species: self.species.to_string(),
                skin: self.skin,
                max_health: Health::new("max_health", self.max_health)?,
                health: Bounded::new("health", health)?,
                speed: Speed::new("speed", self.speed)?,
            })
        };
        member().map_err(|refusal| refusal.to_string())
    }
}
