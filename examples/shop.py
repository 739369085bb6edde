"""What examples/service.py stands in for: your users, your tools and your model."""

import asyncio
import os
import re
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Header, HTTPException

from truestop import Model, Request, RunContext, ToolError, tool
from truestop.testing import Call, Reply, ScriptedModel

MODELS_BY_KEY = {"ANTHROPIC_API_KEY": "anthropic:claude-sonnet-5-6", "OPENAI_API_KEY": "openai:gpt-5.5"}


@dataclass
class Customer:
    name: str
    orders: dict[int, str] = field(default_factory=lambda: {7: "delivered", 8: "delivered"})

    @property
    def prefix(self) -> str:
        """What the ids of this customer's conversations begin with. A name has no slash, so they are nobody else's."""
        return f"{self.name}/"


CUSTOMERS = {name: Customer(name) for name in ("ada", "bo")}


def signed_in(x_user: Annotated[str, Header()]) -> Customer:
    """Stand in for your authentication. A header that anyone can set proves nothing."""
    if x_user not in CUSTOMERS:
        raise HTTPException(401)
    return CUSTOMERS[x_user]


@tool(idempotent=True)
def list_orders(context: RunContext[Customer]) -> dict[int, str]:
    """List the customer's orders."""
    return context.deps.orders


@tool(needs_approval=True)
async def refund(context: RunContext[Customer], order: int) -> str:
    """Refund an order."""
    if order not in context.deps.orders:
        raise ToolError("The customer has no such order.")
    await asyncio.sleep(2)  # Long enough to refresh the page in.
    context.deps.orders[order] = "refunded"
    return f"Order {order} is refunded."


def default_model() -> Model | str:
    """Return a model that there is a key for, or else a script."""
    for variable, spec in MODELS_BY_KEY.items():
        if os.environ.get(variable):
            return spec
    return ScriptedModel(scripted_reply)


def scripted_reply(request: Request) -> Reply | Call | str:
    last = request.messages[-1]
    if last.tool_results:
        return "The last call failed or was denied." if last.tool_results[-1].is_error else "That is done."
    orders = re.findall(r"\d{1,9}", last.text)
    if "refund" in last.text.lower() and orders:
        return Reply("Please confirm.", [Call("refund", {"order": int(order)}) for order in orders])
    if "order" in last.text.lower():
        return Call("list_orders")
    return f"You said: {last.text}\nI am a script. Try “Refund orders 7 and 8”."
