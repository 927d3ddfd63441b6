# Each kind of built-in descriptor has its own repr and names.
# level: detail
# needs: builtin dict, builtin int, builtin slice, builtin str, builtin type, builtin vars
# exercises: descr_repr
# since: 3.9
for d in (str.join, int.__add__, vars(dict)['fromkeys'], vars(type)['__name__'], vars(slice)['start']):
    print(type(d).__name__, d, d.__name__, d.__qualname__, d.__objclass__)
