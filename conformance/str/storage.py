# A string takes the narrowest form that holds it, so equal strings compare and hash alike.
# level: detail
# needs: slices, builtin hash, builtin iter, builtin type
# exercises: PyUnicode_New
# since: 3.12
for wide in "é", "€", "😀":
    whole = "abc" + wide
    for made in whole[:3], whole.replace(wide, ""), whole.rstrip(wide), whole.split(wide)[0]:
        print(made == "abc", hash(made) == hash("abc"), made.isascii(), type(iter(made)).__name__)
    print(whole.__sizeof__(), whole[::-1][1:].__sizeof__())
