# A built-in subtype is among its base's subclasses before any module has exposed it.
# level: detail
# needs: comprehensions, slices, builtin dict, builtin tuple, builtin type
# exercises: static_types, type___subclasses___impl
# since: 3.9
print(dict.__subclasses__()[0], type({}.keys()).__subclasses__())
print([cls.__name__ for cls in tuple.__subclasses__()[:8]])
