# A property takes its getter's docstring unless it is given one.
# level: language
# needs: functions, keyword-arguments, builtin property
# exercises: property_init_impl
# since: 3.9
def get(self):
    "from getter"
print(property(get).__doc__, property(get, doc="given").__doc__)
