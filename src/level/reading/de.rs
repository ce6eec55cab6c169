//! Lets `serde` build any type from a [`Node`], so that its errors have places and suggestions.

use serde::{
    Deserializer,
    de::{
        DeserializeSeed, EnumAccess, IntoDeserializer, MapAccess, SeqAccess, VariantAccess, Visitor,
    },
};

use super::{Node, Problem, node::Given};

type Outcome<T> = Result<T, Problem>;

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty;)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
            let (least, most) = (<$type>::MIN, <$type>::MAX);
            match self.number(least.into()..=most.into()) {
                Some(number) => visitor.$visit(number as $type),
                None => Err(self.expected(&format!("a whole number from {least} to {most}"))),
            }
        }
    )*};
}

impl<'a> Node<'a> {
    fn feed<S: DeserializeSeed<'a>>(self, seed: S) -> Outcome<S::Value> {
        seed.deserialize(self).map_err(|problem| problem.or_at(self.span()))
    }

    /// The `a` of `Name(a)` or `(a)`. With any other brackets, the value itself.
    pub fn unwrapped(self) -> Self {
        match self.items().as_deref() {
            Ok(&[only]) if !self.text.starts_with('[') => only,
            _ => self,
        }
    }
}

impl<'a> Deserializer<'a> for Node<'a> {
    type Error = Problem;

    /// What needs no forgiveness is left to `ron`.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        let ron = ron::Deserializer::from_str(self.text).map_err(|error| error.code);
        ron.and_then(|mut ron| ron.deserialize_any(visitor))
            .map_err(|error| self.error(error.to_string()))
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        f32 f64 char str bytes byte_buf unit unit_struct map identifier ignored_any
    }

    whole_numbers! {
        deserialize_i8 visit_i8 i8;
        deserialize_i16 visit_i16 i16;
        deserialize_i32 visit_i32 i32;
        deserialize_i64 visit_i64 i64;
        deserialize_u8 visit_u8 u8;
        deserialize_u16 visit_u16 u16;
        deserialize_u32 visit_u32 u32;
        deserialize_u64 visit_u64 u64;
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_bool(self.one_of("value", &["true", "false"])? == 0)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        let text = ron::from_str(self.text).map_err(|_| self.expected("text in double quotes"))?;
        visitor.visit_string(text)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        match self.name().text {
            _ if self.text == "None" => visitor.visit_none(),
            "Some" => visitor.visit_some(self.unwrapped()),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self.unwrapped())
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_seq(Items(self.items()?.into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        match self.items() {
            Ok(items) if items.len() == length => visitor.visit_seq(Items(items.into_iter())),
            _ => Err(self.expected(&format!("{length} values in round brackets"))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Outcome<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        let given = self.each_field(names)?.into_iter().collect::<Outcome<Vec<_>>>()?;
        visitor.visit_map(Fields { names, given: given.into_iter(), value: self })
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        what: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        let name = variants[self.one_of(&what.to_lowercase(), variants)?];
        visitor.visit_enum(Variant { name, node: self })
    }
}

struct Items<'a>(std::vec::IntoIter<Node<'a>>);

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Problem;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        self.0.next().map(|item| item.feed(seed)).transpose()
    }
}

struct Fields<'a> {
    names: &'static [&'static str],
    given: std::vec::IntoIter<Given<'a>>,
    /// The value of the key that was handed out last.
    value: Node<'a>,
}

impl<'a> MapAccess<'a> for Fields<'a> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let Some(given) = self.given.next() else { return Ok(None) };
        self.value = given.value;
        seed.deserialize(self.names[given.index].into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Outcome<S::Value> {
        self.value.feed(seed)
    }
}

struct Variant<'a> {
    name: &'static str,
    node: Node<'a>,
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Problem;
    type Variant = Node<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Outcome<(S::Value, Node<'a>)> {
        seed.deserialize(self.name.into_deserializer()).map(|variant| (variant, self.node))
    }
}

impl<'a> VariantAccess<'a> for Node<'a> {
    type Error = Problem;

    fn unit_variant(self) -> Outcome<()> {
        self.each_field(&[])?.into_iter().try_for_each(|field| field.map(drop))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Outcome<S::Value> {
        self.unwrapped().feed(seed)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Outcome<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
