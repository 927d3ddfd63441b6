# A tuple may be reached again through a list or a dict inside it.
# level: detail
# needs: import marshal
# exercises: r_ref
# since: 3.9
import marshal

original = ([1], {})
original[0].append(original)
original[1]["key"] = original
loaded = marshal.loads(marshal.dumps(original))
print(loaded, loaded[0][1] is loaded, loaded[1]["key"] is loaded)
