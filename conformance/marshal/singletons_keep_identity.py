# The singletons come back as themselves.
# level: detail
# needs: import marshal, builtin StopIteration
# exercises: w_object
# since: 3.9
import marshal

for x in None, True, False, ..., StopIteration:
    print(marshal.loads(marshal.dumps(x)) is x)
