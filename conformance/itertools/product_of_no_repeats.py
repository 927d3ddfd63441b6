# With `repeat=0` the arguments are not looked at.
# level: detail
# needs: keyword-arguments, import itertools, builtin list
# exercises: product_new
# since: 3.9
from itertools import product
print(list(product(5, repeat=0)))
