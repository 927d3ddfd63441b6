# import a.b runs a, then b, and binds a.
# level: language
# needs: exceptions, builtin NameError
# exercises: codegen_import
# since: 3.9
import _tree.leaf
print(_tree.leaf.value, _tree.leaf.__name__)
try:
    leaf
except NameError:
    print("NameError")
