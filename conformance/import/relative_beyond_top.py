# A relative import cannot leave the top package, and a script has none.
# level: language
# needs:
# exercises: resolve_name
# since:
try:
    import _tree.branch.too_far
except ImportError:
    print("ImportError")
try:
    from . import anything
except ImportError:
    print("ImportError")
