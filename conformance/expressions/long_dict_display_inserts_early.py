# A long dict display inserts each pair before evaluating the next.
# level: detail
# needs:
# exercises: codegen_subdict
# since:
for n in 3, 16:
    try:
        eval("{[]: 0, " + "0: 0, " * n + "1: print('evaluated')}")
    except TypeError:
        print("TypeError")
