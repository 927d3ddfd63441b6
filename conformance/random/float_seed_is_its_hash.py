# A float seeds the generator by its hash.
# level: detail
# needs: floats, import random
# exercises: random_seed
# since: 3.9
import random
print(random.Random(0.5).random())
print(random.Random(0.5).random() == random.Random(2 ** 60).random())
