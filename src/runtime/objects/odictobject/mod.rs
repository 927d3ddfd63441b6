//! `collections.OrderedDict`: a dict, and beside it a linked list of its keys.
//!
//! A key's node is found from the position of its entry in the dict, so most operations look the
//! key up twice, as they do in CPython. `dict`'s own methods bypass the list; the two then
//! disagree, which shows as a `KeyError` or a missing key.

mod iterator;
mod linked_list;
mod methods;

pub use iterator::*;
pub use linked_list::{LinkedList, NodeId};
pub use methods::ORDERED_DICT_TYPE;

use crate::declare::Receiver;
use crate::objects::dictobject::Direction;
use crate::objects::stringlib::vec_with_capacity;
use crate::prelude::*;

/// The order of the keys. It is kept in the ordered dict's one fixed field.
///
/// CPython: Objects/odictobject.c:489 _odictobject
#[derive(Trace, Default)]
pub struct KeyOrder {
    /// Each key with its hash.
    nodes: RefCell<LinkedList<(Object, Hash)>>,
    /// The node of each of the dict's entries, by position.
    #[trace(skip)]
    by_position: RefCell<Vec<Option<NodeId>>>,
    /// The dict's table for which `by_position` was made.
    table: Cell<Option<(u16, usize)>>,
    /// Changes with the order, so that whatever is walking over it can tell.
    state: Cell<usize>,
}

#[builtin_type(KeyOrder)]
pub static KEY_ORDER_TYPE: BuiltinType =
    TypeSpec { name: "odict_order", basicsize: 16, flags: HAVE_GC | DISALLOW_INSTANTIATION };

/// An `OrderedDict`, with its two parts at hand.
pub struct OrderedDict<'a> {
    dict: &'a Ref<Dict>,
    order: Ref<KeyOrder>,
}

impl<'a> Receiver<'a> for OrderedDict<'a> {
    fn receive(object: &'a Object) -> PyResult<Self> {
        Ok(Self::of(Receiver::receive(object)?))
    }
}

fn mutated() -> PyErr {
    error!(RuntimeError, "OrderedDict mutated during iteration")
}

/// Unlike `dict`, this takes a tuple as the arguments of the exception.
fn missing(key: &Object) -> PyErr {
    PyErr::set_object(exc::KeyError.get().as_object(), Some(key))
}

impl<'a> OrderedDict<'a> {
    /// The order is made on first use, since `dict.__new__` knows nothing of it.
    fn of(dict: &'a Ref<Dict>) -> Self {
        let field = dict.as_object().fields().first();
        let existing = field.and_then(|field| field.get()?.into_downcast().ok());
        let order = existing.unwrap_or_else(|| {
            let order = Ref::new(KeyOrder::default());
            field.inspect(|field| field.set(Some(order.to_object())));
            order
        });
        Self { dict, order }
    }

    fn object(&self) -> &'a Object {
        self.dict.as_object()
    }

    fn is_exact(&self) -> bool {
        self.object().has_type(ORDERED_DICT_TYPE.get())
    }

    fn state(&self) -> usize {
        self.order.state.get()
    }

    /// Changes the list, and so the state. `change` must drop no object.
    fn reorder<R>(&self, change: impl FnOnce(&mut LinkedList<(Object, Hash)>) -> R) -> R {
        self.order.state.update(|state| state.wrapping_add(1));
        change(&mut self.order.nodes.borrow_mut())
    }

    fn start(&self, direction: Direction) -> Option<NodeId> {
        self.order.nodes.borrow().start(direction)
    }

    fn following(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        self.order.nodes.borrow().following(node, direction)
    }

    fn key(&self, node: Option<NodeId>) -> Option<(Object, Hash)> {
        self.order.nodes.borrow().get(node?).cloned()
    }

    fn has_nodes(&self) -> bool {
        self.start(Direction::Forward).is_some()
    }

    /// The keys in order. It reads each link just before it follows it.
    fn keys(&self) -> impl Iterator<Item = (Object, Hash)> {
        let mut latest = None;
        std::iter::from_fn(move || {
            latest = match latest {
                Some(node) => self.following(node, Direction::Forward),
                None => self.start(Direction::Forward),
            };
            self.key(latest)
        })
    }

    /// Finds every key's entry again, after the dict has moved them.
    ///
    /// CPython: Objects/odictobject.c:562 _odict_resize
    fn reindex(&self) -> PyResult<()> {
        let table = self.dict.table_identity();
        let (mut by_position, mut nodes) =
            (vec_with_capacity(table.1)?, vec_with_capacity(self.dict.len())?);
        by_position.resize(table.1, None);
        nodes.extend(self.order.nodes.borrow().iter().map(|(node, _)| node));
        for node in nodes {
            if let Some((key, hash)) = self.key(Some(node))
                && let Some(position) = self.dict.lookup(&key, hash)?
                && let Some(place) = by_position.get_mut(position)
            {
                *place = Some(node);
            }
        }
        self.order.by_position.replace(by_position);
        self.order.table.set(Some(table));
        Ok(())
    }

    /// CPython: Objects/odictobject.c:599 _odict_get_index
    fn position(&self, key: &Object, hash: Hash) -> PyResult<Option<usize>> {
        if self.order.table.get() != Some(self.dict.table_identity()) {
            self.reindex()?;
        }
        self.dict.lookup(key, hash)
    }

    fn node_at(&self, position: usize) -> Option<NodeId> {
        *self.order.by_position.borrow().get(position)?
    }

    fn set_node_at(&self, position: usize, node: Option<NodeId>) {
        if let Some(place) = self.order.by_position.borrow_mut().get_mut(position) {
            *place = node;
        }
    }

    /// CPython: Objects/odictobject.c:620 _odict_find_node_hash
    fn find_node(&self, key: &Object, hash: Hash) -> PyResult<Option<NodeId>> {
        if !self.has_nodes() {
            return Ok(None);
        }
        Ok(self.position(key, hash)?.and_then(|position| self.node_at(position)))
    }

    /// CPython: Objects/odictobject.c:683 _odict_add_new_node
    fn add_node(&self, key: &Object, hash: Hash) -> PyResult<()> {
        if let Some(position) = self.position(key, hash)?
            && self.node_at(position).is_none()
        {
            self.order.nodes.borrow_mut().try_reserve()?;
            let node = self.reorder(|nodes| nodes.push_back((key.clone(), hash)));
            self.set_node_at(position, Some(node));
        }
        Ok(())
    }

    /// CPython: Objects/odictobject.c:763 _odict_clear_node
    fn remove_node(&self, key: &Object, hash: Hash) -> PyResult<()> {
        if self.has_nodes()
            && let Some(position) = self.position(key, hash)?
            && let Some(node) = self.node_at(position)
        {
            self.set_node_at(position, None);
            self.reorder(|nodes| nodes.remove(node));
        }
        Ok(())
    }

    /// CPython: Objects/odictobject.c:1639 _PyODict_SetItem_KnownHash_LockHeld
    fn set_known_hash(&self, key: &Object, hash: Hash, value: &Object) -> PyResult<()> {
        self.dict.set_known_hash(key.clone(), hash, value.clone())?;
        self.add_node(key, hash).map_err(|error| match self.dict.del_known_hash(key, hash) {
            Ok(()) => error,
            Err(later) => later.with_context(error),
        })
    }

    /// CPython: Objects/odictobject.c:1669 PyODict_SetItem
    fn set(&self, key: &Object, value: &Object) -> PyResult<()> {
        self.set_known_hash(key, key.hash()?, value)
    }

    /// CPython: Objects/odictobject.c:1693 PyODict_DelItem
    fn del(&self, key: &Object) -> PyResult<()> {
        let hash = key.hash()?;
        self.remove_node(key, hash)?;
        self.dict.del_known_hash(key, hash)
    }

    /// CPython: Objects/odictobject.c:1080 _odict_popkey_hash
    fn pop(&self, key: &Object, hash: Hash) -> PyResult<Option<Object>> {
        if self.find_node(key, hash)?.is_none() {
            return Ok(None);
        }
        self.remove_node(key, hash)?;
        self.dict.pop_known_hash(key, hash)
    }

    /// CPython: Objects/odictobject.c:796 _odict_clear_nodes
    fn clear(&self) {
        self.dict.clear();
        self.order.table.set(None);
        self.order.by_position.take();
        self.reorder(std::mem::take);
    }

    /// CPython: Objects/odictobject.c:820 _odict_keys_equal
    fn has_order_of(&self, other: &Self) -> PyResult<bool> {
        let states = (self.state(), other.state());
        let (mut lefts, mut rights) = (self.keys(), other.keys());
        loop {
            let is_equal = match (lefts.next(), rights.next()) {
                (Some((left, _)), Some((right, _))) => left.equals(&right)?,
                (left, right) => return Ok(left.is_none() && right.is_none()),
            };
            if (self.state(), other.state()) != states {
                return Err(mutated());
            }
            if !is_equal {
                return Ok(false);
            }
        }
    }
}
