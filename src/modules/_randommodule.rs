//! The module `_random`: the Mersenne Twister MT19937 of Matsumoto and Nishimura.
//!
//! It is written out because Python shows its whole state. CPython's fallback on the time and
//! the process id, for a system without random bytes, is omitted.

use pyspec_runtime::objects::longobject::ByteOrder;
use pyspec_runtime::prelude::*;

use crate::posixmodule::urandom;

/// The number of words of state.
const N: usize = 624;

struct Twister {
    words: [u32; N],
    /// How many of the words have been used.
    index: usize,
}

impl Twister {
    /// CPython: Modules/_randommodule.c:135 genrand_uint32
    fn next_word(&mut self) -> u32 {
        if self.index >= N {
            self.twist();
        }
        let mut word = self.words[self.index];
        self.index += 1;
        word ^= word >> 11;
        word ^= word << 7 & 0x9d2c_5680;
        word ^= word << 15 & 0xefc6_0000;
        word ^ word >> 18
    }

    fn twist(&mut self) {
        for i in 0..N {
            let joined = self.words[i] & 0x8000_0000 | self.words[(i + 1) % N] & 0x7fff_ffff;
            self.words[i] = self.words[(i + 397) % N] ^ joined >> 1 ^ ((joined & 1) * 0x9908_b0df);
        }
        self.index = 0;
    }

    /// CPython: Modules/_randommodule.c:220 init_by_array
    fn from_key(key: &[u32]) -> Self {
        let spread = |word: u32, factor: u32| (word ^ word >> 30).wrapping_mul(factor);
        let mut words = [19_650_218; N];
        for i in 1..N {
            words[i] = spread(words[i - 1], 1_812_433_253).wrapping_add(i as u32);
        }
        // Both passes go round all words but the first, which stands in for the last.
        let mut stir = |i: usize, factor: u32, addend: u32| {
            words[i] = (words[i] ^ spread(words[i - 1], factor)).wrapping_add(addend);
            if i == N - 1 {
                words[0] = words[i];
            }
        };
        let mut positions = (1..N).cycle();
        for ((j, word), i) in (0..).zip(key).cycle().take(N.max(key.len())).zip(&mut positions) {
            stir(i, 1_664_525, word.wrapping_add(j));
        }
        for i in positions.take(N - 1) {
            stir(i, 1_566_083_941, (i as u32).wrapping_neg());
        }
        words[0] = 0x8000_0000;
        Self { words, index: N }
    }
}

/// CPython: Modules/_randommodule.c:114 RandomObject
#[derive(Trace)]
struct Random {
    #[trace(skip)]
    twister: RefCell<Twister>,
}

#[slot]
fn random_new(cls: &Ref<Type>, _args: Args<'_>) -> Object {
    let twister = RefCell::new(Twister { words: [0; N], index: 0 });
    Ref::with_type(cls, Random { twister }).into()
}

/// Gives the next float from 0 up to, but not including, 1. It has 53 random bits.
///
/// CPython: Modules/_randommodule.c:188 _random_Random_random_impl
#[clinic(random(self))]
fn random_random(this: &Random) -> f64 {
    let mut twister = this.twister.borrow_mut();
    let (high, low) = (twister.next_word() >> 5, twister.next_word() >> 6);
    (u64::from(high) << 26 | u64::from(low)) as f64 / (1u64 << 53) as f64
}

/// Restarts from the magnitude of an int, from the hash of anything else, or by default from
/// the system's random bytes.
///
/// CPython: Modules/_randommodule.c:294 random_seed
#[clinic(seed(self, n=None, /))]
fn random_seed(this: &Random, seed: Option<&Object>) -> PyResult<()> {
    let mut key = vec![0; N];
    if let Some(seed) = seed {
        key = match seed.downcast::<Int>() {
            Some(int) => int.check_room().map(|()| int.as_big().magnitude().to_u32_digits())?,
            None => num_bigint::BigUint::from(seed.hash()? as u64).to_u32_digits(),
        };
        key.resize(key.len().max(1), 0);
    } else {
        let seed = urandom(size_of_val(&key[..]) as isize)?;
        bytemuck::cast_slice_mut(&mut key).copy_from_slice(&seed);
    }
    this.twister.replace(Twister::from_key(&key));
    Ok(())
}

/// Gives a tuple from which setstate() can restore the generator.
///
/// CPython: Modules/_randommodule.c:415 _random_Random_getstate_impl
#[clinic(getstate(self))]
fn random_getstate(this: &Random) -> Ref<Tuple> {
    let Twister { words, index } = *this.twister.borrow();
    Tuple::new((0..N + 1).map(|i| words.get(i).map_or(index.into(), |&word| word.into())))
}

/// Restores the generator from what getstate() gave.
///
/// CPython: Modules/_randommodule.c:455 _random_Random_setstate_impl
#[clinic(setstate(self, state, /))]
fn random_setstate(this: &Random, state: &Object) -> PyResult<()> {
    let state =
        state.downcast::<Tuple>().ok_or_else(|| type_error!("state vector must be a tuple"))?;
    if state.len() != N + 1 {
        return Err(value_error!("state vector is the wrong size"));
    }
    let mut words = [0; N];
    for (word, item) in words.iter_mut().zip(state.iter()) {
        *word = item.require_int()?.to_u64()? as u32;
    }
    let Ok(index @ ..=N) = usize::try_from(state[N].to_i64()?) else {
        return Err(value_error!("invalid state"));
    };
    this.twister.replace(Twister { words, index });
    Ok(())
}

/// Gives an int made of the next k random bits.
///
/// CPython: Modules/_randommodule.c:507 _random_Random_getrandbits_impl
#[clinic(getrandbits(self, k, /))]
fn random_getrandbits(this: &Random, k: &Object) -> PyResult<Ref<Int>> {
    let count: usize = k.to_unsigned("uint64_t")?;
    let mut twister = this.twister.borrow_mut();
    if let 1..=32 = count {
        return Ok(Int::new((twister.next_word() >> (32 - count)).into()));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(count.div_ceil(32) * 4)?;
    // The lowest word comes first. The highest keeps only its top bits.
    for done in (0..count).step_by(32) {
        bytes.extend((twister.next_word() >> 32usize.saturating_sub(count - done)).to_le_bytes());
    }
    Int::try_from_bytes(&bytes, ByteOrder::Little, false)
}

/// CPython: Modules/_randommodule.c:562 random_init_impl
#[clinic(Random(self, seed=None, /), init = RANDOM_TYPE, signature = None)]
fn random_init(this: &Random, seed: Option<&Object>) -> PyResult<()> {
    random_seed(this, seed)
}

/// Random() -> a generator of pseudo-random numbers, with a state of its own.
///
/// CPython: Modules/_randommodule.c:590 Random_Type_spec
#[builtin_type(Random)]
static RANDOM_TYPE: BuiltinType = TypeSpec {
    name: "_random.Random",
    basicsize: 2520,
    flags: HEAPTYPE | BASETYPE,
    tp_new: random_new,
    tp_init: random_init,
    methods: [random_random, random_seed, random_getstate, random_setstate, random_getrandbits],
};

/// The generator underneath the random module.
#[builtin_module]
pub static RANDOM_MODULE: ModuleDef = ModuleDef { name: "_random", types: [RANDOM_TYPE] };
