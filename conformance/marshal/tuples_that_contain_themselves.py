# A tuple that contains itself by way of a list or a dict keeps its shape and its sharing.
# level: detail
# needs: import marshal, builtin len, builtin slice, builtin type
# exercises: r_ref
# since: 3.14
import marshal

value = ([], {}, 1)
inner = (value, "inner")
value[0].extend([value, inner, slice(value, inner), ([],)])
value[0][3][0].append((value[0][3], value))
value[1]["key"] = inner
outer, shared = marshal.loads(marshal.dumps([value, inner]))
print(type(outer), len(outer), outer[2])
items = outer[0]
print(items[0] is outer, items[1] is outer[1]["key"] is shared, shared[0] is outer)
print(items[2].start is outer, items[2].stop is shared)
print(items[3][0][0][0] is items[3], items[3][0][0][1] is outer)
