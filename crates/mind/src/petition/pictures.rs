//! Reads emoji. They count only in a petition whose words ask for nothing.

use crate::{lexicon, table};

const PICTURES: &str = "\
house: 🏠 🏚
cottage: 🏡 🛖
townhouse: 🏘
office: 🏢 💼
post office: 🏣 🏤 📮
hospital: 🏥 🚑
clinic: 🩺 💉
dentist: 🦷
pharmacy: 💊
bank: 🏦 🏧 💰 💵 💸
hotel: 🏨 🏩 🛎 🛏
shop: 🏪 🛍 👗 👟 🧸
barber: 💈 💇
florist: 💐
supermarket: 🛒
market: 🥦 🥕 🍎
department store: 🏬
school: 🏫 🎒
university: 🎓
library: 📚 📖
museum: 🏛 🖼
gallery: 🎨
factory: 🏭
warehouse: 📦
workshop: 🔧 🛠 🔨
power plant: ⚡ ☢ 🔌
data center: 🖥 💾
castle: 🏯 🏰
skyscraper: 🗼 🏙
statue: 🗽 🗿
church: ⛪ 💒 ✝
mosque: 🕌 ☪
temple: 🛕 🕉
synagogue: 🕍 ✡
shrine: ⛩
fountain: ⛲
stadium: 🏟
ferris wheel: 🎡
roller coaster: 🎢
carousel: 🎠
circus: 🎪
park: 🌳 🌲 🏞
garden: 🌷 🌻 🌸
campsite: ⛺ 🏕
playground: 🛝
skate park: 🛹
cafe: ☕
tea house: 🍵 🧋 🫖
bakery: 🥐 🍞 🥖 🧁 🍰 🎂 🍩 🥯
ice cream parlor: 🍦 🍨
ramen shop: 🍜
pizzeria: 🍕
sushi bar: 🍣 🍱
diner: 🍔 🍟 🌭
taqueria: 🌮 🌯
restaurant: 🍽 🍴 🍝 🍛 🥩 🥟 🍗
pub: 🍺 🍻
bar: 🍷 🍸 🍹 🥃
theater: 🎭 🩰
cinema: 🎬 🍿 🎥 📽 🎞
music venue: 🎸 🥁 🎷
karaoke: 🎤
nightclub: 🪩 💃 🕺
bowling alley: 🎳
casino: 🎰
arcade: 🕹 🎮
fire station: 🚒 🧯
police station: 🚓 🚔 👮
courthouse: ⚖
train station: 🚉 🚂 🚆 🚄 🚅 🚇 🚊
bus station: 🚌 🚏
gas station: ⛽
gym: 🏋 💪 🥊 🧘
swimming pool: 🏊 🩱
football pitch: ⚽
sports field: 🏈 ⚾ 🏏 🏐
tennis court: 🎾
basketball court: 🏀
golf course: ⛳
ice rink: ⛸ 🏒
zoo: 🦁 🦒 🐘 🦓 🐅 🐯 🐒 🐼 🐧 🦍
aquarium: 🐠 🦈 🐬
farm: 🚜 🐄 🐮 🐖 🐷 🐑 🐓 🐔 🌾 🌽
observatory: 🔭
launch pad: 🚀
airfield: ✈ 🛫 🛬 🛩 🚁
marina: ⛵ ⚓ 🛥 🚤 🚢
clock tower: 🕰 ⏰";

/// "🏥 please" as ", a hospital, please". Different pictures of one kind are one building, so "☕🥐"
/// is a cafe, but "🏠🏠" is two houses.
pub fn as_words(petition: &str) -> String {
    let meaning = |c| table::entries(PICTURES, " ").find(|(_, picture)| picture.starts_with(c));
    let (mut words, mut last) = (String::new(), None);
    for c in petition.chars() {
        let Some(term) = meaning(c).and_then(|(phrase, _)| lexicon::term(phrase)) else {
            words.push(c);
            continue;
        };
        if last.is_none_or(|(picture, kind)| picture == c || kind != term.kind) {
            let counted = words.trim_end().ends_with(char::is_numeric);
            words.extend([if counted { " " } else { ", a " }, term.phrase, ", "]);
        }
        last = Some((c, term.kind));
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_one_character_and_of_a_word_of_the_kinds_table() {
        for (phrase, picture) in table::entries(PICTURES, " ") {
            assert!(lexicon::term(phrase).is_some() && picture.chars().count() == 1, "{picture}");
        }
    }
}
