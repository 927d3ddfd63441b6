# The singleton types refuse arguments and attributes.
# level: detail
# needs: exceptions, builtin AttributeError, builtin NotImplemented, builtin TypeError, builtin bool, builtin type
# exercises: notimplemented_new
# since: 3.14
for x in None, ..., NotImplemented:
    try:
        type(x)(1)
    except TypeError as e:
        print(e)
    try:
        x.a = 1
    except AttributeError as e:
        print(e)
try:
    bool(NotImplemented)
except TypeError as e:
    print(e)
