# removesuffix removes one copy, and an empty suffix removes nothing.
# level: language
# needs:
# exercises: unicode_removesuffix_impl
# since:
print(["abb".removesuffix("b"), "ab".removesuffix(""), "ab".removesuffix("xab")])
try:
    "ab".removesuffix(("b",))
except TypeError:
    print("TypeError")
