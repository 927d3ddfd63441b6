# A relative import cannot leave the top package, and a script has none.
# level: language
# needs: exceptions, builtin ImportError
# exercises: resolve_name
# since: 3.9
try:
    import _tree.branch.too_far
except ImportError:
    print("ImportError")
try:
    from . import anything
except ImportError:
    print("ImportError")
