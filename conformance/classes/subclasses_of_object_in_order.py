# object.__subclasses__() starts with all built-in types, used or not, in a fixed order.
# level: detail
# needs:
# exercises: static_types, type___subclasses___impl
# since:
print([cls.__name__ for cls in object.__subclasses__()[:100]])
