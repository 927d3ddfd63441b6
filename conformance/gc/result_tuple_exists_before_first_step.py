# An iterator that reuses its result tuple holds it from the start.
# level: detail
# needs: import gc, builtin enumerate, builtin iter, builtin zip
# exercises: enum_new_impl, dictiter_new, zip_new
# since: 3.9
import gc
for iterator in enumerate("a"), iter({1: 2}.items()), zip("a", "b", "c"):
    print(gc.get_referents(iterator)[-1])
