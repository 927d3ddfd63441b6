# A list pickled with its iterator is still the one iterated.
# level: detail
# needs: import pickle, builtin iter, builtin list
# exercises: listiter_reduce_general
# since: 3.9
import pickle

a = [1]
b, it = pickle.loads(pickle.dumps((a, iter(a))))
b.append(2)
print(list(it))
