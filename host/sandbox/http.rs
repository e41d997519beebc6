//! `wasi:http`, sealed. JavaScript toolchains import it unasked.
//!
//! A game can put a request together, and is denied when it sends it. Nothing is remembered, so every call
//! gets the emptiest value of its result's type.

use wasmtime::component::types::{ComponentItem, Type};
use wasmtime::component::{Component, Linker, LinkerInstance, Resource, ResourceType, Val};
use wasmtime::{Result, StoreContextMut, bail};

use super::state::State;

const PACKAGE: &str = "wasi:http/";
const SEND: &str = "handle";
const DENIED: &str = "HTTP-request-denied";

/// Every resource of the package.
struct Placeholder;

/// Defines whatever `component` imports of the package, in whichever version.
pub(super) fn add_to_linker(linker: &mut Linker<State>, component: &Component) -> Result<()> {
    let (engine, shape) = (component.engine(), component.component_type());
    // A resource belongs to the first interface that has it. Later ones only use it.
    let mut resources = Vec::new();
    for (name, import) in shape.imports(engine) {
        let ComponentItem::ComponentInstance(interface) = import.ty else { continue };
        let mut instance = name.starts_with(PACKAGE).then(|| linker.instance(name)).transpose()?;
        for (name, item) in interface.exports(engine) {
            match (item.ty, &mut instance) {
                (ComponentItem::Resource(resource), instance) if !resources.contains(&resource) => {
                    resources.push(resource);
                    if let Some(instance) = instance {
                        instance
                            .resource(name, ResourceType::host::<Placeholder>(), |_, _| Ok(()))?;
                    }
                }
                (ComponentItem::ComponentFunc(_), Some(instance)) => add_function(instance, name)?,
                _ => {}
            }
        }
    }
    Ok(())
}

fn add_function(instance: &mut LinkerInstance<'_, State>, name: &str) -> Result<()> {
    let is_send = name == SEND;
    instance.func_new(name, move |mut store, function, arguments, results| {
        arguments.iter().try_for_each(|argument| release(&mut store, argument))?;
        for (result, of_type) in results.iter_mut().zip(function.results()) {
            *result = if is_send { denial() } else { emptiest(&mut store, &of_type)? };
        }
        Ok(())
    })
}

fn denial() -> Val {
    Val::Result(Err(Some(Box::new(Val::Variant(DENIED.into(), None)))))
}

fn release(store: &mut StoreContextMut<'_, State>, argument: &Val) -> Result<()> {
    match argument {
        Val::Resource(resource) => resource.resource_drop(store),
        Val::Option(Some(inner)) => release(store, inner),
        _ => Ok(()),
    }
}

fn emptiest(store: &mut StoreContextMut<'_, State>, of_type: &Type) -> Result<Val> {
    Ok(match of_type {
        Type::Bool => Val::Bool(false),
        Type::List(_) => Val::List(Vec::new()),
        Type::Option(_) => Val::Option(None),
        Type::Own(resource) if *resource == ResourceType::host::<Placeholder>() => {
            Val::Resource(Resource::<Placeholder>::new_own(0).try_into_resource_any(store)?)
        }
        // What cannot be made up, such as a body's stream, is an error that the game can handle.
        Type::Result(result) => {
            Val::Result(match result.ok().map(|ok| emptiest(store, &ok)).transpose() {
                Ok(value) => Ok(value.map(Box::new)),
                Err(_) if result.err().is_none() => Err(None),
                Err(error) => return Err(error),
            })
        }
        _ => bail!("a game cannot use wasi:http"),
    })
}
