# A seed gives CPython's numbers.
# level: detail
# needs: floats, big-ints, import random
# exercises: random_seed
# since: 3.9
import random
for seed in 0, -10**30, 1.5, "text":
    generator = random.Random(seed)
    state = generator.getstate()
    print(generator.random(), generator.getrandbits(70), generator.randbytes(3))
    generator.setstate(state)
    print(generator.random())
