# A generator that is given a saved state repeats itself.
# level: language
# needs: import random
# exercises: _random_Random_getstate_impl, _random_Random_setstate_impl
# since: 3.9
import random
generator = random.Random(7)
state = generator.getstate()
first = generator.getrandbits(100)
generator.setstate(state)
print(first == generator.getrandbits(100), generator.getrandbits(0))
