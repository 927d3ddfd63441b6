# A class made where there is no __name__ has no __module__.
# level: detail
# needs:
# exercises: type_module
# since:
C = eval("type('C', (), {})", {})
try:
    C.__module__
except AttributeError as e:
    print(e)
print(C)
