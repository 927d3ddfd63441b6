# A property takes its getter's docstring unless it is given one.
# level: language
# needs:
# exercises: property_init_impl
# since:
def get(self):
    "from getter"
print(property(get).__doc__, property(get, doc="given").__doc__)
