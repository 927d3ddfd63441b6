//! A doubly linked list in one vector, for `OrderedDict` and `lru_cache`.
//!
//! An id that is out of date is harmless: it names no node, or some other one.

use std::iter;

use crate::objects::dictobject::Direction;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct NodeId(usize);

/// CPython: Objects/odictobject.c:512 _odictnode
struct Node<T> {
    value: T,
    previous: Option<NodeId>,
    next: Option<NodeId>,
}

pub struct LinkedList<T> {
    nodes: Vec<Option<Node<T>>>,
    vacant: Vec<NodeId>,
    first: Option<NodeId>,
    last: Option<NodeId>,
}

impl<T> Default for LinkedList<T> {
    fn default() -> Self {
        Self { nodes: Vec::new(), vacant: Vec::new(), first: None, last: None }
    }
}

impl<T: Trace> Trace for LinkedList<T> {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.iter().for_each(|(_, value)| value.traverse(visit));
    }
}

impl<T> Drop for LinkedList<T> {
    /// Releases the values in the list's order.
    fn drop(&mut self) {
        while self.pop_front().is_some() {}
    }
}

impl<T> LinkedList<T> {
    fn node(&self, id: NodeId) -> Option<&Node<T>> {
        self.nodes.get(id.0)?.as_ref()
    }

    pub fn get(&self, id: NodeId) -> Option<&T> {
        Some(&self.node(id)?.value)
    }

    /// Where a walk in this direction starts.
    pub fn start(&self, direction: Direction) -> Option<NodeId> {
        if direction == Direction::Forward { self.first } else { self.last }
    }

    pub fn following(&self, id: NodeId, direction: Direction) -> Option<NodeId> {
        let node = self.node(id)?;
        if direction == Direction::Forward { node.next } else { node.previous }
    }

    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &T)> {
        let ids = iter::successors(self.first, |&id| self.node(id)?.next);
        ids.filter_map(|id| Some((id, self.get(id)?)))
    }

    /// Makes two nodes neighbours. `None` stands for an end of the list.
    fn join(&mut self, left: Option<NodeId>, right: Option<NodeId>) {
        match left.and_then(|id| self.nodes[id.0].as_mut()) {
            Some(node) => node.next = right,
            None => self.first = right,
        }
        match right.and_then(|id| self.nodes[id.0].as_mut()) {
            Some(node) => node.previous = left,
            None => self.last = left,
        }
    }

    /// Makes sure that the next push needs no memory.
    pub fn try_reserve(&mut self) -> Result<(), std::collections::TryReserveError> {
        if self.vacant.is_empty() { self.nodes.try_reserve(1) } else { Ok(()) }
    }

    /// Reuses the id that was last given up.
    fn insert(&mut self, value: T, previous: Option<NodeId>, next: Option<NodeId>) -> NodeId {
        let id = self.vacant.pop().unwrap_or_else(|| {
            self.nodes.push(None);
            NodeId(self.nodes.len() - 1)
        });
        self.nodes[id.0] = Some(Node { value, previous, next });
        self.join(previous, Some(id));
        self.join(Some(id), next);
        id
    }

    /// CPython: Objects/odictobject.c:654 _odict_add_head
    pub fn push_front(&mut self, value: T) -> NodeId {
        self.insert(value, None, self.first)
    }

    /// CPython: Objects/odictobject.c:668 _odict_add_tail
    pub fn push_back(&mut self, value: T) -> NodeId {
        self.insert(value, self.last, None)
    }

    /// CPython: Objects/odictobject.c:728 _odict_remove_node
    pub fn remove(&mut self, id: NodeId) -> Option<T> {
        let Node { value, previous, next } = self.nodes.get_mut(id.0)?.take()?;
        self.join(previous, next);
        self.vacant.push(id);
        Some(value)
    }

    pub fn pop_front(&mut self) -> Option<T> {
        self.remove(self.first?)
    }

    /// The node keeps its id.
    pub fn move_to_front(&mut self, id: NodeId) {
        if let Some(value) = self.remove(id) {
            self.push_front(value);
        }
    }

    /// The node keeps its id.
    pub fn move_to_back(&mut self, id: NodeId) {
        if let Some(value) = self.remove(id) {
            self.push_back(value);
        }
    }
}
