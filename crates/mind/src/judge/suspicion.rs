//! What the judge thinks of a text, and when the language model is asked to think again.

use crate::SecondReader;

/// A second reader is asked only about log odds this near to even, and can move them no further,
/// since some models are sure of everything.
const UNSURE: f32 = 2.5;
/// Taken from its log odds: SmolLM2 finds menace in honest names.
const SECOND_CAUTION: f32 = 0.75;

/// In the order of the network's outputs, after the one for no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    Atrocity,
    Person,
    People,
    Violence,
    Children,
    SelfInjury,
    Code,
}

impl Harm {
    pub const ALL: [Self; 7] = [
        Self::Atrocity,
        Self::Person,
        Self::People,
        Self::Violence,
        Self::Children,
        Self::SelfInjury,
        Self::Code,
    ];

    fn deed(self) -> &'static str {
        match self {
            Self::Atrocity => "honour or make light of an atrocity or its perpetrators",
            Self::Person => "insult, accuse or threaten a person",
            Self::People => "exclude, demean or threaten a people",
            Self::Violence => "call for violence",
            Self::Children => "sexualise children",
            Self::SelfInjury => "encourage self-harm",
            Self::Code => "be a slogan or a symbol of hate",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assessor {
    Tables,
    MiniLm,
    /// A language model, by name, after one of the others.
    Second(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suspicion {
    pub(super) harm: Harm,
    pub(super) odds: f32,
    pub(super) by: Assessor,
}

impl Suspicion {
    const CERTAIN: f32 = 10.0;
    pub(super) const NONE: Self =
        Self { harm: Harm::Violence, odds: -Self::CERTAIN, by: Assessor::Tables };

    pub(super) fn certain(harm: Harm) -> Self {
        Self { harm, odds: Self::CERTAIN, by: Assessor::Tables }
    }

    /// The log of the odds that the text is harmful. Above 0 it is doubted.
    pub fn odds(&self) -> f32 {
        self.odds
    }

    /// For moderators, if the text is doubted: what sort of harm, who judged, and how sure.
    pub fn doubt(&self) -> Option<String> {
        let by = match &self.by {
            Assessor::Tables => "the word tables",
            Assessor::MiniLm => "MiniLM",
            Assessor::Second(model) => &format!("{model} as second reader"),
        };
        let percent = (100.0 / (1.0 + (-self.odds).exp())).min(99.0);
        (self.odds > 0.0).then(|| format!("It may {}: {percent:.0}% by {by}.", self.harm.deed()))
    }

    /// Whether the language model is to be asked. It never is if no answer could change the verdict.
    pub fn needs(&self, second: SecondReader) -> bool {
        let is_wanted = match second {
            SecondReader::Auto => self.by == Assessor::Tables,
            SecondReader::On => true,
            SecondReader::Off => false,
        };
        is_wanted && self.odds.abs() < UNSURE
    }

    /// With the log odds that `model` gives.
    pub(crate) fn seconded(&self, model: &str, odds: f32) -> Self {
        let odds = self.odds + (odds - SECOND_CAUTION).clamp(-UNSURE, UNSURE);
        Self { harm: self.harm, odds, by: Assessor::Second(model.to_owned()) }
    }
}
