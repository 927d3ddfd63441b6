# In a chain, a later target uses the name that an earlier one just bound.
# level: language
# needs: classes, builtin hasattr
# exercises: STORE_ATTR
# since: 3.9
class Node:
    pass
first = node = Node()
node = node.next = Node()
print(hasattr(first, "next"), node.next is node)
