# removesuffix removes one copy, and an empty suffix removes nothing.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_removesuffix_impl
# since: 3.9
print(["abb".removesuffix("b"), "ab".removesuffix(""), "ab".removesuffix("xab")])
try:
    "ab".removesuffix(("b",))
except TypeError:
    print("TypeError")
