# A property without a docstring holds nothing in its place.
# level: detail
# needs: keyword-arguments, import gc, builtin property
# exercises: property_init_impl, property_traverse
# since: 3.9
import gc
print(gc.get_referents(property()), gc.get_referents(property(doc="Text.")))
