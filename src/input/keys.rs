//! The keys that a table may hold. Readers and the JSON Schema share these lists, so the two
//! cannot drift apart.

use serde_json::{Map, Value, json};

#[derive(Debug, Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub meaning: &'static str,
}

pub const fn key(name: &'static str, shape: Shape, meaning: &'static str) -> Key {
    Key { name, shape, meaning }
}

#[derive(Debug, Clone, Copy)]
pub enum Shape {
    Text,
    Number,
    Flag,
    /// Names or numbers, as one string or as a list.
    Words,
    Choice(&'static [&'static str]),
    Table(&'static [Key]),
    /// One or a list.
    Many(&'static Shape),
    /// A table whose keys are names of the author's choosing.
    Named(&'static Shape),
    Either(&'static [Shape]),
    /// Something whose shape depends on the rest of the file.
    Any,
}

/// The JSON Schema of a table with these keys.
pub fn schema(keys: &[Key]) -> Value {
    let mut properties = Map::new();
    for key in keys {
        let mut property = shape_schema(&key.shape);
        property["description"] = key.meaning.into();
        properties.insert(key.name.into(), property);
    }
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn shape_schema(shape: &Shape) -> Value {
    let scalar = json!({ "type": ["string", "number"] });
    match shape {
        Shape::Any => json!({}),
        Shape::Text => scalar,
        Shape::Number => json!({ "type": ["integer", "string"] }),
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Words => json!({ "type": ["string", "number", "array"], "items": scalar }),
        Shape::Choice(choices) => json!({ "enum": choices }),
        Shape::Table(keys) => schema(keys),
        Shape::Many(item) => {
            let item = shape_schema(item);
            json!({ "anyOf": [{ "type": "array", "items": item }, item] })
        }
        Shape::Named(item) => {
            json!({ "type": "object", "additionalProperties": shape_schema(item) })
        }
        Shape::Either(shapes) => {
            json!({ "anyOf": shapes.iter().map(shape_schema).collect::<Vec<_>>() })
        }
    }
}
