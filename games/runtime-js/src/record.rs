//! Reads an object with known fields, so that a misspelt one is an error.

use rquickjs::{Object, Value};

use crate::mistake::{Failure, Result, words};
use crate::read::{Read, is_missing, object};

/// An object that is being read. It remembers which fields were asked for.
pub struct Fields<'a, 'js> {
    object: &'a Object<'js>,
    known: Vec<&'static str>,
    /// How many of those the object has.
    found: usize,
}

/// Reads `value` by `read`, and fails if it has a field that `read` did not ask for.
pub fn record<'js, T>(
    value: &Value<'js>,
    read: impl FnOnce(&mut Fields<'_, 'js>) -> Result<T>,
) -> Result<T> {
    let mut fields = Fields { object: object(value)?, known: Vec::with_capacity(16), found: 0 };
    let read = read(&mut fields)?;
    // Counting is cheaper than naming, and is nearly always enough.
    if fields.object.len() != fields.found {
        fields.refuse_unknown()?;
    }
    Ok(read)
}

impl<'js> Fields<'_, 'js> {
    /// Whether the object has a value for `name`, which does not count as asking for it.
    pub fn has(&self, name: &str) -> Result<bool> {
        Ok(!is_missing(&self.object.get(name)?))
    }

    /// Whether the object has `first`. It must have that or `second`, and not both.
    pub fn either(&self, first: &str, second: &str) -> Result<bool> {
        match (self.has(first)?, self.has(second)?) {
            (has_first, has_second) if has_first != has_second => Ok(has_first),
            _ => Err(Failure::wrong(words!(
                "must have either {first} or {second}",
                "debe tener {first} o {second}, y no ambos"
            ))),
        }
    }

    pub fn get<T: Read>(&mut self, name: &'static str) -> Result<T> {
        self.by(name, T::read)
    }

    pub fn or<T: Read>(&mut self, name: &'static str, default: T) -> Result<T> {
        Ok(self.get::<Option<T>>(name)?.unwrap_or(default))
    }

    pub fn or_default<T: Read + Default>(&mut self, name: &'static str) -> Result<T> {
        self.or(name, T::default())
    }

    pub fn or_by<T>(
        &mut self,
        name: &'static str,
        default: T,
        read: impl FnOnce(&Value<'js>) -> Result<T>,
    ) -> Result<T> {
        self.by(name, |value| if is_missing(value) { Ok(default) } else { read(value) })
    }

    pub fn by<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&Value<'js>) -> Result<T>,
    ) -> Result<T> {
        let value: Value<'js> = self.object.get(name)?;
        self.known.push(name);
        self.found += usize::from(!value.is_undefined());
        read(&value).map_err(|failure| failure.within(&format!(".{name}")))
    }

    fn refuse_unknown(&self) -> Result<()> {
        for name in self.object.keys::<String>() {
            let name = name?;
            if !self.known.contains(&name.as_str()) {
                let known = self.known.join(", ");
                return Err(Failure::wrong(words!(
                    "cannot have {name:?}; its fields are {known}",
                    "no puede tener {name:?}; sus campos son {known}"
                )));
            }
        }
        Ok(())
    }
}
