# A class made where there is no __name__ has no __module__.
# level: detail
# needs: exceptions, builtin AttributeError, builtin eval, builtin type
# exercises: type_module
# since: 3.9
C = eval("type('C', (), {})", {})
try:
    C.__module__
except AttributeError as e:
    print(e)
print(C)
