# A module that is still being imported computes its annotations each time.
# level: detail
# needs: lambda, classes, import sys, builtin type
# exercises: module_get_annotations
# since: 3.14
import sys
class Spec:
    _initializing = True
m = type(sys)("m")
m.__spec__, m.__annotate__ = Spec, lambda format: {}
for Spec._initializing in True, False:
    print(m.__annotations__ is m.__annotations__)
