# LOAD_ATTR_CLASS_WITH_METACLASS_CHECK follows changes to the metaclass too.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: LOAD_ATTR_CLASS_WITH_METACLASS_CHECK
# since: 3.14
from _hot import check

check(
    "LOAD_ATTR_CLASS_WITH_METACLASS_CHECK",
    """
    class Meta(type):
        pass
    class C(metaclass=Meta):
        x = 1
    """,
    "r = C.x",
    "C.x = 2",
    "Meta.x = property(lambda cls: 'property')",
    "Meta.__getattribute__ = lambda self, name: 'hook'",
    "C.__class__ = type('New', (type,), {'x': property(lambda cls: 'new')})",
)
