# The ways to the owners' pages. Their own texts are in web-lazy-box.ftl.

box-title = My box
box-home-about = Your own numbers
box-home-calculator = For a real table
box-way-calculator = Score calculator
box-set = Component set
box-my-sets = Edit sets
box-standard = Standard (with stand-ins)
box-standard-earlier = Earlier standard ({ $id })
real-next = Next: the board
