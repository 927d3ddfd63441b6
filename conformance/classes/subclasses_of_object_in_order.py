# object.__subclasses__() starts with all built-in types, used or not, in a fixed order.
# level: detail
# needs: comprehensions, slices, builtin object
# exercises: static_types, type___subclasses___impl
# since: 3.14
print([cls.__name__ for cls in object.__subclasses__()[:100]])
