# A long dict display inserts each pair before evaluating the next.
# level: detail
# needs: exceptions, builtin TypeError, builtin eval
# exercises: codegen_subdict
# since: 3.10
for n in 3, 16:
    try:
        eval("{[]: 0, " + "0: 0, " * n + "1: print('evaluated')}")
    except TypeError:
        print("TypeError")
