# A float seeds the generator through its hash.
# level: detail
# needs: floats, import random, builtin hash
# exercises: random_seed
# since: 3.9
import random
print(random.Random(0.5).random() == random.Random(hash(0.5)).random())
