# __import__ gives the top package, or the last module when there is a from-list.
# level: detail
# needs: keyword-arguments, exceptions, builtin ValueError, builtin __import__
# exercises: builtin___import___impl
# since: 3.9
print(__import__("_tree.leaf").__name__, __import__("_tree.leaf", fromlist=["value"]).__name__)
try:
    __import__("")
except ValueError:
    print("ValueError")
