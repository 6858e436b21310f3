//! Who is in a seat, as the three tables of seats store it.

use meldroom_protocol::Name;

use crate::{
    Holder, Result,
    db::{Row, Value, values},
};

/// The tables that have the columns of a holder.
pub(crate) const TABLES: [&str; 3] = ["room_seats", "game_seats", "earlier_holders"];

pub(crate) const COLUMNS: &str = "owner_id, added, bot, name, avatar";

/// What [`read`] needs of a seat `s`, given [`JOIN`].
pub(crate) const SELECT: &str =
    "s.owner_id, s.added, s.bot, COALESCE(s.name, p.name) AS name, COALESCE(s.avatar, p.avatar) AS avatar";
pub(crate) const JOIN: &str = "LEFT JOIN players p ON p.id = s.owner_id AND NOT s.added";

const DELETED: &str = "Deleted player";

/// The values of [`COLUMNS`].
pub(crate) fn write(holder: &Holder) -> Vec<Value> {
    let has_own_name = holder.bot.is_some() || (holder.added && holder.owner.is_some());
    let own = Some(holder).filter(|_| has_own_name);
    values![holder.owner, holder.added, holder.bot, own.map(|it| &it.name), own.and_then(|it| it.avatar.as_ref())]
}

pub(crate) fn read(row: &Row) -> Result<Holder> {
    Ok(Holder {
        owner: row.get("owner_id")?,
        added: row.get("added")?,
        bot: row.get("bot")?,
        name: row.get::<Option<Name>>("name")?.unwrap_or_else(|| Name::trusted(DELETED)),
        avatar: row.get("avatar")?,
    })
}
