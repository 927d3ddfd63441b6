//! An object's references in the order of CPython's `tp_traverse`, as the `gc` module shows them.
//!
//! The collector itself takes them as they lie in memory, which is quicker.

use super::TypeFlags;
use crate::objects::odictobject::KeyOrder;
use crate::objects::structseq;
use crate::prelude::*;

/// Shows what classes have added to the object, and then what its built-in type holds.
///
/// CPython: Objects/typeobject.c:2507 subtype_traverse
pub fn traverse_in_order(object: &Object, visit: &mut Visitor<'_>) {
    let ty = object.ty();
    let sequence_items = structseq::items_of(object);
    if !ty.layout.get().is_managed()
        && !ty.has_flag(TypeFlags::HEAPTYPE)
        && sequence_items.is_none()
    {
        return object.visit_payload(visit);
    }
    let mut fields = object.fields();
    fields = fields.get(..ty.layout.get().fields as usize).unwrap_or(fields);
    let mut has_own_dict = false;
    for class in ty.base_chain() {
        let (None, Some(base)) = (class.builtin, class.base()) else {
            has_own_dict = class.layout.get().has_dict;
            break;
        };
        let (inherited, slots) = fields.split_at(fields.len().min(base.layout.get().fields as _));
        slots.traverse(visit);
        fields = inherited;
    }

    let attributes = object.attribute_holders();
    if !has_own_dict {
        attributes.traverse(visit);
    }
    if ty.has_flag(TypeFlags::HEAPTYPE) {
        visit(ty.as_object());
    }
    if let Some(items) = sequence_items {
        // CPython: Objects/structseq.c:113 structseq_traverse
        items.traverse(visit);
        return fields.traverse(visit);
    }
    let key_order = fields.first().and_then(|it| it.get()?.into_downcast::<KeyOrder>().ok());
    if key_order.is_none() {
        fields.traverse(visit);
    }
    let place = object.attribute_place();
    match place {
        Some(place) => place.set(attributes),
        None if has_own_dict => attributes.traverse(visit),
        None => {}
    }
    // CPython: Objects/odictobject.c:1478 odict_traverse
    key_order.inspect(|order| KeyOrder::traverse(order, visit));
    object.visit_payload(visit);
    place.inspect(|place| place.set(Vec::new()));
}
