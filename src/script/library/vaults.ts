import { storedName } from '../../content/areas/loaded-area.ts';
import { VAULT_CAPACITY } from '../../rules/items/transfers.ts';
import { raise } from '../door/call.ts';
import { declare, type Parameter, type Topic } from '../door/declare.ts';
import { openVault } from '../door/item-actions.ts';
import { optional, refine, text } from '../door/parameters.ts';
import { vaultHandle } from '../objects/vaults.ts';
import { anyArea } from '../smaug/targets.ts';

const LONGEST_VAULT_NAME = 100;
const WORK_PER_VAULT_LISTED = 100;

const vaultName = refine(text, (name, args) =>
  name !== '' && name.length <= LONGEST_VAULT_NAME && !/\p{Cc}/u.test(name)
    ? name
    : args.reject(`a name of 1 to ${LONGEST_VAULT_NAME} printable characters expected`),
);

/** Whose vaults are meant: the caller's own or, for the operator, those of the area named. */
const keeper: Parameter<string> = refine(optional(anyArea), (file, { call: { authority } }) => {
  const { isFull, area } = authority;
  if (file !== undefined && !isFull) raise("only the scripts in lua/ may open another area's vaults");
  if (!isFull && !area) raise('vaults are open to your console only once you have an area');
  return storedName(file ?? area?.file ?? '');
});

export const vaults: Topic = {
  title: 'Vaults',
  functions: [
    declare({
      name: 'vault',
      params: { name: vaultName, area: keeper },
      returns: 'mud.Vault',
      doc: `A saved place outside the world for coins and up to ${VAULT_CAPACITY} items, made on first use. Each area's script has vaults of its own, and can reach no others. The scripts in lua/ share theirs, and can name an area's file to open one of its.`,
      run: (call, { name, area }) => vaultHandle(openVault(call, { area, name })),
    }),
    declare({
      name: 'vault_names',
      params: { prefix: optional(text), area: keeper },
      returns: 'string[]',
      doc: 'The names of the vaults that hold something and that begin with a prefix, in order. It opens none.',
      run({ services, lua }, { prefix = '', area }) {
        const found = services.vaults.list({ area, name: prefix });
        lua.charge((found.length + 20) * WORK_PER_VAULT_LISTED);
        return found.map(({ name }) => name);
      },
    }),
  ],
};
