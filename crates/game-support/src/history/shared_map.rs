//! A map that is free to clone, as clones share all that neither has changed.

use crate::shared::{Shared, unshared};

/// A key, and the number that steers it through the tree. Different keys may have the same route.
pub(super) trait Key: Copy + Eq {
    fn route(&self) -> u64;
}

/// A tree with one entry in each node. Each two bits of a key's route, from the lowest, choose a
/// child, so the tree stays shallow without balancing. A change copies only the shared nodes on
/// the way to its entry.
#[derive(Clone)]
pub(super) struct SharedMap<K, V>(Option<Shared<Node<K, V>>>);

#[derive(Clone)]
struct Node<K, V> {
    key: K,
    value: V,
    children: [SharedMap<K, V>; 4],
}

impl<K: Key, V: Clone> SharedMap<K, V> {
    pub(super) const EMPTY: Self = Self(None);

    pub(super) fn get(&self, key: &K) -> Option<&V> {
        let (mut node, mut route) = (self.0.as_deref()?, key.route());
        while node.key != *key {
            node = node.children[next_child(&mut route)].0.as_deref()?;
        }
        Some(&node.value)
    }

    pub(super) fn insert(&mut self, key: K, value: V) {
        match &mut self.subtree(&key).0 {
            Some(node) => unshared(node).value = value,
            empty => *empty = Some(Shared::new(Node { key, value, children: [Self::EMPTY; 4] })),
        }
    }

    pub(super) fn remove(&mut self, key: &K) {
        self.subtree(key).remove_root();
    }

    /// The subtree with `key` at its root, or the empty one where it would go.
    fn subtree(&mut self, key: &K) -> &mut Self {
        let (mut tree, mut route) = (self, key.route());
        while tree.0.as_ref().is_some_and(|node| node.key != *key) {
            let node = unshared(tree.0.as_mut().expect("the loop has just seen it"));
            tree = &mut node.children[next_child(&mut route)];
        }
        tree
    }

    /// Any entry from below may take the root's place, as its route passes through there.
    fn remove_root(&mut self) -> Option<(K, V)> {
        let node = unshared(self.0.as_mut()?);
        let removed = (node.key, node.value.clone());
        match node.children.iter_mut().find_map(Self::remove_root) {
            Some(entry) => (node.key, node.value) = entry,
            None => self.0 = None,
        }
        Some(removed)
    }
}

fn next_child(route: &mut u64) -> usize {
    let child = *route as usize % 4;
    *route >>= 2;
    child
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeMap, vec::Vec};

    use game_trait::{Random, SeededRandom};

    use super::*;

    /// Many of these keys have the same route.
    impl Key for u8 {
        fn route(&self) -> u64 {
            u64::from(self % 23)
        }
    }

    #[test]
    fn every_clone_keeps_its_own_entries() {
        let mut random = SeededRandom::new(1);
        let mut maps = Vec::from([(SharedMap::EMPTY, BTreeMap::new())]);
        for value in 0..2_000 {
            let recent = maps.len() - 1 - random.below(maps.len().min(3));
            let ((mut map, mut plain), key) = (maps[recent].clone(), random.below(100) as u8);
            if random.below(3) == 0 {
                map.remove(&key);
                plain.remove(&key);
            } else {
                map.insert(key, value);
                plain.insert(key, value);
            }
            maps.push((map, plain));
        }
        for (map, plain) in &maps {
            (0..100).for_each(|key| assert_eq!(map.get(&key), plain.get(&key)));
        }
    }
}
