# An int's sign does not matter to a seed, and all of its digits do.
# level: language
# needs: big-ints, bytes, import random
# exercises: random_seed
# since: 3.9
import random
for seed in 1, -1, 2**70 + 1, "text", b"text":
    print(random.Random(seed).random())
