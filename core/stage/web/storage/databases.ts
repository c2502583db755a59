import { parse, stringify } from 'devalue';

interface StoreCopy {
  readonly name: string;
  readonly options: IDBObjectStoreParameters;
  readonly indexes: readonly (IDBIndexParameters & { name: string; keyPath: string | string[] })[];
  readonly keys: readonly IDBValidKey[];
  readonly values: readonly unknown[];
}

interface DatabaseCopy {
  readonly version: number;
  readonly stores: readonly StoreCopy[];
}

type BlobCopy = [bytes: ArrayBuffer, type: string, file: { name: string; lastModified: number } | null];

/** Taken early, since a stand-in's values may be of a page's classes. */
const asOwn = structuredClone;

const answerTo = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function copyStore(store: IDBObjectStore): Promise<StoreCopy> {
  const { name, keyPath, autoIncrement } = store;
  const indexes = [...store.indexNames].map((index) => {
    const { name, keyPath, unique, multiEntry } = store.index(index);
    return { name, keyPath, unique, multiEntry };
  });
  const [keys, values] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
  return { name, options: { keyPath, autoIncrement }, indexes, keys, values };
}

/** A blob's bytes can only be awaited, so a first pass finds the blobs. */
async function asText(copy: DatabaseCopy): Promise<string> {
  const blobs = new Map<Blob, BlobCopy | null>();
  const written = () =>
    stringify(copy, {
      Blob: (value) => value instanceof Blob && (blobs.get(value) ?? Boolean(blobs.set(value, null))),
      ImageData: (value) => value instanceof ImageData && [value.data, value.width],
    });
  const first = written();
  for (const blob of blobs.keys()) {
    const file = blob instanceof File ? { name: blob.name, lastModified: blob.lastModified } : null;
    blobs.set(blob, [await blob.arrayBuffer(), blob.type, file]);
  }
  return blobs.size > 0 ? written() : first;
}

const fromText = (text: string): DatabaseCopy =>
  parse(text, {
    Blob: ([bytes, type, file]: BlobCopy) =>
      file ? new File([bytes], file.name, { type, lastModified: file.lastModified }) : new Blob([bytes], { type }),
    ImageData: ([data, width]) => new ImageData(data, width),
  });

/** One of this origin's databases as text, as it was at one moment. */
export async function readDatabase(name: string): Promise<string> {
  const opening = indexedDB.open(name);
  // The game has deleted it meanwhile, and it must not come back empty.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answerTo(opening);
  const names = [...database.objectStoreNames];
  const transaction = names.length > 0 ? database.transaction(names) : null;
  const stores = Promise.all(transaction ? names.map((store) => copyStore(transaction.objectStore(store))) : []);
  // The transaction runs on, and the game can upgrade the database as soon as it ends.
  database.close();
  return asText({ version: database.version, stores: asOwn(await stores) });
}

export async function writeDatabase(name: string, text: string): Promise<void> {
  const { version, stores } = fromText(text);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, options, indexes, keys, values } of stores) {
      const store = opening.result.createObjectStore(name, options);
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const [at, value] of values.entries()) store.put(value, options.keyPath === null ? keys[at] : undefined);
    }
  };
  (await answerTo(opening)).close();
}
