# import a.b runs a, then b, and binds a.
# level: language
# needs:
# exercises: codegen_import
# since:
import _tree.leaf
print(_tree.leaf.value, _tree.leaf.__name__)
try:
    leaf
except NameError:
    print("NameError")
