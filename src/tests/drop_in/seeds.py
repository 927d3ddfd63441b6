"""Prints what each of `random`'s methods gives, for seeds of each kind."""

import random

DRAWS: dict[str, tuple[object, ...]] = {
    "random": (),
    "getrandbits": (131,),
    "randbytes": (7,),
    "randrange": (-5, 10**30, 7),
    "choice": ("abcdefg",),
    "choices": ("abc", (1, 2, 3)),
    "sample": (range(1000), 3),
    "uniform": (-1, 1),
    "triangular": (),
    "gauss": (),
    "normalvariate": (),
    "lognormvariate": (0, 1),
    "expovariate": (),
    "vonmisesvariate": (1, 4),
    "gammavariate": (0.3, 2),
    "betavariate": (2, 5),
    "paretovariate": (3,),
    "weibullvariate": (1, 2),
    "binomialvariate": (1000, 0.3),
}

for seed in 0, 1, -1, 2**32, 7**1000, 0.1, "text", b"", bytearray(b"\xff"):
    generator = random.Random(seed)
    for method, arguments in DRAWS.items():
        print(method, [getattr(generator, method)(*arguments) for _ in range(10)])
    deck = list(range(52))
    generator.shuffle(deck)
    print(deck, hash(generator.getstate()[1]))
